SELECT unicode_version() FROM VALUES (1) AS t(n);

-- fails: `unicode_version` requires [0] parameters
SELECT unicode_version(1);
