import { useEffect, useId, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { t } from '../../shared/language';
import { Icon } from './Icon';

/** The browser's own modal, which holds the focus, closes on Escape and gives the focus back. */
export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: (close: () => void) => ReactNode }) {
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  const heading = useId();
  useEffect(() => dialog?.showModal(), [dialog]);
  const close = () => dialog?.close();
  // The portal keeps the dialog's form out of any form that opened it.
  return createPortal(
    <dialog ref={setDialog} aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      {children(close)}
      <button type="button" className="icon-button close" aria-label={t('Close', '关闭')} onClick={close}><Icon name="close" /></button>
    </dialog>,
    document.body,
  );
}
