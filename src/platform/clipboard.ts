export type Delivery = 'shared' | 'cancelled' | 'copied' | 'by-hand';

/** Nobody closes a share sheet this quickly, so none was shown. */
const SHEET_MS = 300;

/** Opens the device's share sheet, or else copies. With `by-hand` the player has to be shown the text. */
export async function sendText(text: string): Promise<Delivery> {
  const asked = performance.now();
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    // A device with nothing to share to gives the same error as a player who cancels, but at once.
    const wasShown = performance.now() - asked > SHEET_MS;
    if (wasShown && (error as Error).name === 'AbortError') return 'cancelled';
    return (await copyText(text)) ? 'copied' : 'by-hand';
  }
}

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
