-- month is year * 12 + the month counted from 0, in the shop's zone.
CREATE TABLE check_ins (
  customer_id BIGINT NOT NULL,
  month INTEGER NOT NULL,
  day INTEGER NOT NULL CHECK (day BETWEEN 1 AND 31),
  created_at {{.Time}} NOT NULL,
  PRIMARY KEY (customer_id, month, day)
) {{.Table}};

CREATE TABLE point_rules (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  check_in INTEGER NOT NULL,
  streak_bonuses {{.Text}} NOT NULL,
  referral INTEGER NOT NULL,
  completed_order INTEGER NOT NULL,
  per_unit_spent INTEGER NOT NULL
) {{.Table}};

CREATE TABLE articles (
  id {{.Key}},
  kind VARCHAR(16) NOT NULL,
  status VARCHAR(20) NOT NULL,
  author_id BIGINT NOT NULL,
  title VARCHAR(200) NOT NULL,
  summary VARCHAR(500) NOT NULL,
  cover_url VARCHAR(2000) NOT NULL,
  revision INTEGER NOT NULL,
  review_note VARCHAR(500) NOT NULL,
  recommended BOOLEAN NOT NULL,
  popularity BIGINT NOT NULL,
  publication BIGINT,
  published_at {{.Time}},
  created_at {{.Time}} NOT NULL,
  updated_at {{.Time}} NOT NULL,
  FOREIGN KEY (author_id) REFERENCES users (id)
) {{.Table}};
CREATE INDEX articles_by_publication ON articles (status, publication, id);
CREATE INDEX articles_of_kind ON articles (status, kind, recommended, publication, id);
CREATE INDEX articles_by_popularity ON articles (status, popularity, id);
CREATE INDEX articles_author ON articles (author_id, id);

CREATE TABLE article_bodies (
  article_id {{.Key}},
  html {{.Text}} NOT NULL,
  FOREIGN KEY (article_id) REFERENCES articles (id) ON DELETE CASCADE
) {{.Table}};

CREATE TABLE article_items (
  article_id BIGINT NOT NULL,
  item_id BIGINT NOT NULL,
  position INTEGER NOT NULL,
  PRIMARY KEY (article_id, item_id),
  FOREIGN KEY (article_id) REFERENCES articles (id) ON DELETE CASCADE,
  FOREIGN KEY (item_id) REFERENCES items (id) ON DELETE CASCADE
) {{.Table}};
CREATE INDEX article_items_item ON article_items (item_id);

CREATE TABLE banners (
  id {{.Key}},
  title VARCHAR(200) NOT NULL,
  image_url VARCHAR(2000) NOT NULL,
  kind VARCHAR(16) NOT NULL,
  target_id BIGINT,
  url VARCHAR(2000) NOT NULL,
  position INTEGER NOT NULL,
  starts_at {{.Time}},
  ends_at {{.Time}},
  created_at {{.Time}} NOT NULL
) {{.Table}};
CREATE INDEX banners_by_position ON banners (position, id);

-- A subject is an item or an article, so no foreign key can name it. A job removes what a deleted one leaves.
CREATE TABLE reactions (
  customer_id BIGINT NOT NULL,
  subject_id BIGINT NOT NULL,
  kind VARCHAR(16) NOT NULL,
  subject_kind VARCHAR(16) NOT NULL,
  id BIGINT NOT NULL,
  created_at {{.Time}} NOT NULL,
  PRIMARY KEY (customer_id, subject_id, kind)
) {{.Table}};
CREATE INDEX reactions_customer ON reactions (customer_id, kind, id);
CREATE INDEX reactions_subject ON reactions (subject_id);

-- rater_id is the author while the comment carries a rating, which makes that one for each item.
CREATE TABLE comments (
  id {{.Key}},
  subject_kind VARCHAR(16) NOT NULL,
  subject_id BIGINT NOT NULL,
  author_id BIGINT NOT NULL,
  thread_id BIGINT,
  addressee_id BIGINT,
  status VARCHAR(16) NOT NULL,
  body {{.Text}} NOT NULL,
  rating INTEGER CHECK (rating BETWEEN 1 AND 5),
  rater_id BIGINT,
  bought BOOLEAN NOT NULL,
  reply_count INTEGER NOT NULL,
  created_at {{.Time}} NOT NULL
) {{.Table}};
CREATE INDEX comments_subject ON comments (subject_id, id);
CREATE INDEX comments_thread ON comments (thread_id, id);
CREATE INDEX comments_author ON comments (author_id, id);
CREATE INDEX comments_status ON comments (status, id);
CREATE UNIQUE INDEX comments_rater ON comments (subject_id, rater_id);

CREATE TABLE counters (
  subject_id {{.Key}},
  likes BIGINT NOT NULL,
  favorites BIGINT NOT NULL,
  comments BIGINT NOT NULL,
  shares BIGINT NOT NULL,
  views BIGINT NOT NULL,
  batch BIGINT NOT NULL
) {{.Table}};

CREATE TABLE counter_changes (
  id {{.Key}},
  subject_id BIGINT NOT NULL,
  likes INTEGER NOT NULL,
  favorites INTEGER NOT NULL,
  comments INTEGER NOT NULL
) {{.Table}};
CREATE INDEX counter_changes_subject ON counter_changes (subject_id);

-- day counts the shop's days from 1 January 1970.
CREATE TABLE daily_scores (
  subject_id BIGINT NOT NULL,
  day INTEGER NOT NULL,
  score BIGINT NOT NULL,
  PRIMARY KEY (subject_id, day)
) {{.Table}};
CREATE INDEX daily_scores_day ON daily_scores (day);
