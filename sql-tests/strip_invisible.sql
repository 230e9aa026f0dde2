SELECT strip_invisible(s) FROM VALUES
  ('\ufeffLos\u00a0Ánge\u00adles\u200b'), ('a\tb\u200d\n'), ('می\u200cروم'), (''), (NULL) AS t(s);

SELECT hex(strip_invisible(CAST(b AS STRING))) FROM VALUES (X'A000C2A0C2') AS t(b);
