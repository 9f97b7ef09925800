/** Text without case or accents, so that "zolw" finds "Żółw". */
export function searchable(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ł", "l").replace(/\s+/g, " ").trim();
}

/** Whether each word that was typed is somewhere in the text. */
export function matchesSearch(text: string, typed: string): boolean {
  const within = searchable(text);
  return searchable(typed)
    .split(" ")
    .every((word) => within.includes(word));
}

/** Names are the same whatever their case. Accents count, since they can make another word. */
export function isSameName(first: string, second: string): boolean {
  const plain = (name: string): string => name.normalize("NFC").trim().toLowerCase();
  return plain(first) === plain(second);
}
