import { useState } from 'react';
import { Icon } from './Icon';

/** A picture that keeps its place when it is missing or will not load. */
export function Picture({ src, alt = '' }: { src?: string | null; alt?: string }) {
  const [broken, setBroken] = useState<string>();
  if (!src || src === broken) return <span className="picture missing"><Icon name="leaf" /></span>;
  return <img className="picture" src={src} alt={alt} loading="lazy" onError={() => setBroken(src)} />;
}
