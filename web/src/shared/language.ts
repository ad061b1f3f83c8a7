export type Language = 'en' | 'zh';

const storageKey = 'pailou.language';

/** The visitor's choice, or else the browser's. It holds until the page is loaded again. */
export const language: Language = (localStorage.getItem(storageKey) ?? navigator.language).startsWith('zh') ? 'zh' : 'en';

/** The tag for `Intl` and for the page's `lang`. */
export const locale = language === 'zh' ? 'zh-CN' : 'en';

/** Every text is written in both languages where it is used, so neither can be missing. */
export function t(english: string, chinese: string): string {
  return language === 'zh' ? chinese : english;
}

export function switchLanguage() {
  localStorage.setItem(storageKey, language === 'zh' ? 'en' : 'zh');
  location.reload();
}
