/** Copies a field's text, and says how that went. If it cannot, the text stays selected for the keyboard. */
export async function copyField(field: HTMLTextAreaElement): Promise<string> {
  const pressed = document.activeElement as HTMLElement | null;
  field.focus();
  field.select();
  try {
    // The older command comes first: it works in frames that were not granted the clipboard.
    const page: { execCommand(command: string): boolean } = document;
    if (!page.execCommand('copy')) await navigator.clipboard.writeText(field.value);
    pressed?.focus();
    return 'Copied.';
  } catch {
    return 'The text is selected. Press Ctrl+C or ⌘C to copy it.';
  }
}
