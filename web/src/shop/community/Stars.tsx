import { t } from '../../shared/language';

export function Stars({ rating }: { rating: number }) {
  const whole = Math.round(rating);
  return <span className="stars" role="img" aria-label={t(`${whole} of 5 stars`, `${whole} 星`)}>{'★'.repeat(whole).padEnd(5, '☆')}</span>;
}
