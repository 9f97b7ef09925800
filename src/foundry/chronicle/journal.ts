/** A fixed id, so that a group may rename or move the journal. */
export function journalId(gameId: string): string {
  return `wezChron${gameId}`.padEnd(16, "0").slice(0, 16);
}

export function parseHTML(html: string | null | undefined): HTMLElement {
  return new DOMParser().parseFromString(html ?? "", "text/html").body;
}
