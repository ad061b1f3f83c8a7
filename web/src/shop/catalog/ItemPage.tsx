import { useState } from 'react';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { ArticleGrid } from '../community/ArticleGrid';
import { Comments } from '../community/Comments';
import { Reactions } from '../community/Reactions';
import { Stars } from '../community/Stars';
import { graphql } from '../gql';
import { Section, Title, useRouteId } from '../ui/Page';
import { Picture } from '../ui/Picture';
import { Prose } from '../ui/Prose';
import { Loaded, NotFound } from '../ui/states';
import { Purchase } from './Purchase';
import { Trail } from './Trail';

const Item = graphql(`
  query Item($id: ID!) {
    item(id: $id) {
      id title sellingPoint description
      images { url thumbnailUrl }
      category { id name ancestors { id name } }
      variants { ...VariantChoice }
      engagement { likes favorites rating { average count } }
    }
    articles(itemId: $id, first: 3) { nodes { ...ArticleCard } }
  }
`);

export function ItemPage() {
  return (
    <Loaded query={useRead(Item, { id: useRouteId() })}>
      {({ item, articles }) => {
        if (!item) return <NotFound />;
        const rating = item.engagement?.rating;
        return (
          <div className="page wide">
            <Title>{item.title}</Title>
            <Trail categories={item.category ? [...item.category.ancestors, item.category] : []} />
            <div className="showcase">
              <Gallery images={item.images} title={item.title} />
              <div className="stack">
                <div className="stack tight">
                  <h1>{item.title}</h1>
                  <p className="muted">{item.sellingPoint}</p>
                  {rating && <p className="row tight"><Stars rating={rating.average} /><small>{rating.average.toFixed(1)} ({rating.count})</small></p>}
                </div>
                <Purchase variants={item.variants} />
                <Reactions subjectId={item.id} counts={item.engagement} />
                <Prose html={item.description} />
              </div>
            </div>
            <Comments subjectId={item.id} rated />
            {articles && articles.nodes.length > 0 && <Section title={t('Read about it', '相关文章')}><ArticleGrid articles={articles.nodes} /></Section>}
          </div>
        );
      }}
    </Loaded>
  );
}

function Gallery({ images, title }: { images: { url: string; thumbnailUrl: string }[]; title: string }) {
  const [shown, setShown] = useState(0);
  return (
    <div className="gallery">
      <Picture src={images[shown]?.url} alt={title} />
      {images.length > 1 && (
        <div className="thumbnails">
          {images.map((image, i) => (
            <button key={i} type="button" aria-label={t(`Picture ${i + 1}`, `第 ${i + 1} 张图片`)} aria-current={i === shown} onClick={() => setShown(i)}>
              <Picture src={image.thumbnailUrl} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
