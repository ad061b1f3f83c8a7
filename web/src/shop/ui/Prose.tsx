/** Only for the fields that the API sanitises: `Item.description` and `Article.body`. */
export function Prose({ html }: { html: string }) {
  return <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
