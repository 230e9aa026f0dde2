SELECT unescape_html(s) FROM VALUES
  ('Lud&#228;scher &amp; Caf&eacute; &#x141;&#146;s'), ('&amp;lt;'), ('R&D ?a=1&copy=2 &nosuch;'),
  (''), (NULL) AS t(s);

SELECT hex(unescape_html(CAST(b AS STRING))) FROM VALUES (X'FF266C743BC3') AS t(b);

-- fails: `unescape_html` requires [1] parameters
SELECT unescape_html('a', 'b');
