// Links to puzzles and challenges, and a finished challenge as text.

/** Only a day's counted try has a date. A skill of -1 is none.
 * @typedef {[number: number, date: string, answers: number[], won: boolean, skill: number,
 *   replay: boolean]} Card */

const BULL = 8; // An answer is 8 * bulls + cows.
const NUMBER_DIGITS = 4;
const PLACES = 4; // In a challenge's code.

/**
 * What a link's fragment asks for: `#today`, `#challenge=N` or `#puzzle=N`. Null for any other.
 * @param {string} fragment
 */
export function parseLink(fragment) {
  const found = /^#(?:today|(challenge|puzzle)=(\d{1,9}))$/i.exec(fragment);
  return found && { kind: found[1]?.toLowerCase() ?? "today", number: Number(found[2] ?? 0) };
}

/** It shows the answers but not the guesses, so it spoils nothing. @param {Card} card */
export function cardText([number, date, answers, won, skill, replay]) {
  const digits = String(number).padStart(NUMBER_DIGITS, "0");
  const rows = answers.map((answer) => {
    const [bulls, cows] = [Math.floor(answer / BULL), answer % BULL];
    return "🔴".repeat(bulls) + "⚪".repeat(cows) + "⚫".repeat(Math.max(0, PLACES - bulls - cows));
  });
  const tries = `${answers.length} ${answers.length === 1 ? "try" : "tries"}`;
  const result = `${won ? "cracked in" : "not cracked after"} ${tries}`;
  const note = replay ? " (a replay)" : date ? ` (${date})` : "";
  const scored = skill < 0 ? "" : `, skill ${skill}`;
  const title = `bullcow ${date ? "daily" : "challenge"} ${digits}${note}: ${result}${scored}`;
  // A file's address would show the player's folders, and open nothing for anyone else.
  const hosted = location.protocol !== "file:";
  const link = hosted ? [`${location.origin}${location.pathname}#challenge=${digits}`] : [];
  return [title, ...rows, ...link].join("\n");
}
