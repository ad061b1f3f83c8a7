import { useRef, useState } from 'react';
import { Link } from 'react-router';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { BannerSlideFragment } from '../gql/graphql';
import { Icon } from '../ui/Icon';

graphql(`fragment BannerSlide on Banner { id title imageUrl kind url target { ... on Node { id } } }`);

function destination({ kind, url, target }: BannerSlideFragment): string {
  const id = target?.id;
  return { ITEM: `/items/${id}`, CATEGORY: `/items?category=${id}`, ARTICLE: `/articles/${id}`, LINK: url ?? '/' }[kind];
}

/** A strip that a finger, the Tab key or a dot moves. It never moves by itself. */
export function Banners({ banners }: { banners: BannerSlideFragment[] }) {
  const strip = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  return (
    <section className="banners" aria-label={t('Featured', '推荐')}>
      <div ref={strip} className="strip" onScroll={({ currentTarget }) => setShown(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))}>
        {banners.map((banner) => (
          <Link key={banner.id} to={destination(banner)} reloadDocument={banner.kind === 'LINK'}>
            <img src={banner.imageUrl} alt="" />
            <span className="caption"><strong>{banner.title}</strong><span className="link">{t('Take a look', '去看看')}<Icon name="next" /></span></span>
          </Link>
        ))}
      </div>
      <div className="dots">
        {banners.length > 1 && banners.map(({ id, title }, i) => (
          <button key={id} type="button" aria-label={title} aria-current={i === shown} onClick={() => strip.current?.scrollTo({ left: i * strip.current.clientWidth })} />
        ))}
      </div>
    </section>
  );
}
