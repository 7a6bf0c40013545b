/** Puts text on the clipboard, and says whether it could. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A frame with no clipboard permission, or a page without TLS, still has the old command.
    const onCopy = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    addEventListener('copy', onCopy, true);
    const isCopied = document.execCommand('copy');
    removeEventListener('copy', onCopy, true);
    return isCopied;
  }
}
