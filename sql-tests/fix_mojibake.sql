-- Damaged once, twice, and in part.
SELECT fix_mojibake(s) FROM VALUES ('SÃ£o'), ('SÃƒÂ£o'), ('José / SÃ£o Paulo'), ('itâ€™s'), (''), (NULL) AS t(s);

-- Sound text stays, and so does text that has lost a byte.
SELECT s, fix_mojibake(s) = s
FROM VALUES ('NESTLÉ®'), ('CAFÉ…'), ('„Gruß“'), ('AQUÍ”'), ('SÃO'), ('S�o'), ('S?o'), ('e\u0301') AS t(s);

-- A byte that is not UTF-8 is copied.
SELECT hex(fix_mojibake(CAST(b AS STRING))) FROM VALUES (X'53C383C2A36FFF') AS t(b);

SELECT fix_mojibake(str => n), unaccent(fix_mojibake(s)) FROM VALUES (1, 'SÃ£o') AS t(n, s);

-- fails: `fix_mojibake` requires [1, 2] parameters
SELECT fix_mojibake('a', 'b', 'c');

SELECT fix_mojibake(s, 'WINDOWS-1250'), fix_mojibake(s, charset => nvl(NULL, 'cp1250')),
  fix_mojibake(s), fix_mojibake(s, NULL)
FROM VALUES ('ÄŚeskĂ© BudÄ›jovice'), ('BLÍŽKOVICE'), (NULL) AS t(s);

-- fails: is not a single-byte charset that agrees with ASCII
SELECT fix_mojibake(s, 'UTF-8') FROM VALUES ('a') AS t(s);

-- fails: The charset must be a constant
SELECT fix_mojibake(s, s) FROM VALUES ('cp1250') AS t(s);
