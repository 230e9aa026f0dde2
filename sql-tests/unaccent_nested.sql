SELECT to_json(unaccent_nested(v)), to_json(unaccent_nested(v, 'de')) FROM VALUES
  (named_struct('né', 'ä', 'n', 1, 'list', array('é', NULL), 'map', map('é', array('ö')))),
  (named_struct('né', NULL, 'n', NULL, 'list', NULL, 'map', map('é', NULL))),
  (NULL) AS t(v);

SELECT unaccent_nested(s), unaccent_nested(n), unaccent_nested(NULL) FROM VALUES ('é', 1) AS t(s, n);
