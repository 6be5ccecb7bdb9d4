/** A ref for a field. It takes the focus only inside the chat's own window, so that a chat within a page steals none. */
export function takeFocus(field: HTMLElement | null): void {
  // The field is not yet in the document when its ref is set.
  queueMicrotask(() => field?.closest('dialog') && field.focus());
}
