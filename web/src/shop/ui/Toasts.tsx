import { createContext, use, useCallback, useEffect, useState, type ReactNode } from 'react';

type Toast = (text: string, tone?: 'error') => void;

const ShowToast = createContext<Toast>(() => undefined);

export function useToast(): Toast {
  return use(ShowToast);
}

export function Toasts({ children }: { children: ReactNode }) {
  const [shown, setShown] = useState<{ text: string; tone?: 'error' }>();
  const show = useCallback<Toast>((text, tone) => setShown({ text, tone }), []);
  useEffect(() => {
    const timer = setTimeout(() => setShown(undefined), shown?.tone ? 7000 : 3000);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <ShowToast value={show}>
      {children}
      <div className="toasts" role="status">{shown && <p className={shown.tone}>{shown.text}</p>}</div>
    </ShowToast>
  );
}
