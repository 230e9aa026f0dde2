-- The result keeps the input's collation, which never changes the bytes.
SELECT unaccent(s), collation(unaccent(s)) LIKE '%UNICODE_CI_AI', collation(slugify(s)) LIKE '%UNICODE_CI_AI',
  collation(normalize_unicode(s, 'NFD')) LIKE '%UNICODE_CI_AI', unaccent(s, 'de') = 'AERO'
FROM (SELECT s COLLATE UNICODE_CI_AI AS s FROM VALUES ('Ærø') AS t(s));

SELECT unaccent(s COLLATE UTF8_LCASE, map('É', 'x')) FROM VALUES ('éÉ ') AS t(s);

CREATE OR REPLACE TEMPORARY FUNCTION german_key(name STRING) RETURNS STRING RETURN search_key(name, 'de');

SELECT german_key(s) FROM VALUES ('MÜLLER'), (NULL) AS t(s);
