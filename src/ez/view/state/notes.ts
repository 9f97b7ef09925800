export const PREPARED = /\[\[\/(pool|fate|pvp)(\s.*?)?\]\](?!\])(?:\{([^}]*)\})?/giu;

export type NotePart = { text: string } | { command: string; notation: string; goal: string };

/** Splits plain notes around their prepared bags, such as `[[/pool Ex+2]]{goal}`, which are drawn as buttons. */
export function noteParts(notes: string): NotePart[] {
  const parts: NotePart[] = [];
  let read = 0;
  for (const match of notes.matchAll(PREPARED)) {
    const [whole, command = "", notation = "", goal = ""] = match;
    parts.push(
      { text: notes.slice(read, match.index) },
      { command: command.toLowerCase(), notation: notation.trim(), goal: goal.trim() },
    );
    read = match.index + whole.length;
  }
  return [...parts, { text: notes.slice(read) }].filter((part) => !("text" in part) || part.text);
}

export interface NotesView {
  text: string;
  parts: NotePart[];
  prepared: NotePart[];
}

export function notesView(text: string): NotesView {
  const parts = noteParts(text);
  return { text, parts, prepared: parts.filter((part) => "command" in part) };
}
