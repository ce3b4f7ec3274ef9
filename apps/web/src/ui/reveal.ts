// On a phone the board, its messages and the cards do not all fit, so the page follows the action.

const NEAREST = { block: "nearest" } as const;

export function revealBoard(): void {
  document.querySelector(".board")?.scrollIntoView(NEAREST);
}

/** Shows a message along with the board. If both do not fit, only its opening lines displace the board. */
export function revealNotice(notice: Element, isAlone: boolean): void {
  notice.scrollIntoView(NEAREST);
  if (isAlone) return;
  revealBoard();
  notice.firstElementChild?.scrollIntoView(NEAREST);
}
