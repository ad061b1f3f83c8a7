import { t } from '../../shared/language';

/** Browsers give the clipboard only to secure pages, and may refuse it there too. */
export async function copyLink(link: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(link);
    return t('Link copied.', '链接已复制。');
  } catch {
    throw new Error(t('The browser would not copy the link. Please copy it by hand.', '浏览器不允许复制，请手动复制链接。'));
  }
}
