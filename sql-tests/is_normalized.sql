SELECT s, is_normalized(s), is_normalized(s, 'NFD'), is_normalized(s, 'nfkc'),
  is_normalized(s, form => 'NFKD'), is_normalized(s, 'NFKC_CF')
FROM VALUES ('plain'), ('Plain'), ('é'), ('e\u0301'), ('ﬁ'), ('x\u0301\u0323'), (''), (NULL) AS t(s);

SELECT f, is_normalized('é', f) FROM VALUES ('NFC'), ('NFD'), (NULL) AS t(f);

-- A broken byte is copied through, so it changes nothing.
SELECT is_normalized(CAST(b AS STRING)) FROM VALUES (X'65FFCC81'), (X'FF65CC81') AS t(b);

-- fails: Unknown normalization form ''
SELECT is_normalized('a', '');
