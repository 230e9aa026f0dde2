SELECT text_findings(s) FROM VALUES
  ('Lima'), ('SÃ£o'), ('Caf&eacute;'), ('Сentral Park'), ('Jose\u0301\u00a0'), ('S\ufffdo'), (NULL)
  AS t(s);

SELECT s FROM VALUES ('Łódź'), ('KrakĂłw'), ('a\u0000') AS t(s)
WHERE arrays_overlap(text_findings(str => s), array('mojibake', 'broken'));

SELECT text_findings(CAST(b AS STRING)) FROM VALUES (X'636166E9') AS t(b);
