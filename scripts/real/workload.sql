-- A varied workload for SQLite's shell. Nothing in it depends on the clock or on chance.
.headers on
PRAGMA page_size = 1024;
PRAGMA cache_size = 200;
PRAGMA foreign_keys = ON;
PRAGMA synchronous = OFF;

CREATE TABLE town(id INTEGER PRIMARY KEY, name TEXT UNIQUE COLLATE NOCASE, x REAL, y REAL) STRICT;
CREATE TABLE person(
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    born TEXT,
    town INTEGER REFERENCES town ON DELETE CASCADE,
    year INTEGER GENERATED ALWAYS AS (CAST(substr(born, 1, 4) AS INTEGER)) STORED
);
CREATE TABLE sale(person INT, item, amount CHECK (amount >= 0), note, PRIMARY KEY (person, item)) WITHOUT ROWID;
CREATE TABLE audit(what, old, new);
CREATE TRIGGER watch AFTER UPDATE OF amount ON sale WHEN new.amount > 900
BEGIN INSERT INTO audit VALUES (new.item, old.amount, new.amount); END;
CREATE TEMP TABLE dice AS
    WITH RECURSIVE r(n, v) AS (VALUES (1, 12345) UNION ALL SELECT n + 1, v * 48271 % 2147483647 FROM r LIMIT 150000)
    SELECT * FROM r;

BEGIN;
INSERT INTO town SELECT n, printf('Town %x', v), v % 1000 / 7.0, v / 1000 % 1000 / 3.0 FROM dice WHERE n <= 300;
INSERT INTO person(name, born, town)
    SELECT char(65 + v % 26, 224 + v % 23, 945 + v % 17) || hex(v % 997),
        date('1930-01-01', '+' || (v % 30000) || ' days'), 1 + v / 7 % 300
    FROM dice WHERE n <= 20000;
INSERT INTO sale SELECT 1 + v % 20000, v / 20000 % 40, v % 100000 / 100.0,
        CASE n % 4 WHEN 0 THEN NULL WHEN 1 THEN v WHEN 2 THEN zeroblob(v % 9) ELSE printf('%.*c', v % 700, 'z') END
    FROM dice WHERE true ON CONFLICT DO UPDATE SET amount = amount + excluded.amount;
CREATE INDEX by_town ON person(town, year DESC);
CREATE INDEX large ON sale(round(amount)) WHERE amount > 500;
COMMIT;
ANALYZE;

-- Joins, groups, subqueries, sets and windows
SELECT t.name, count(*), sum(amount), avg(amount), min(born) FROM town t
    JOIN person p ON p.town = t.id LEFT JOIN sale s ON s.person = p.id
    GROUP BY t.id HAVING count(DISTINCT item) > 30 ORDER BY 3 DESC LIMIT 40;
EXPLAIN QUERY PLAN SELECT * FROM sale, person, town WHERE person = person.id AND town = town.id AND year = 1970;
SELECT count(*), count(a.id), count(b.id) FROM town a FULL JOIN (SELECT id * 2 AS id FROM town) b USING (id);
SELECT id FROM person p WHERE NOT EXISTS (SELECT 1 FROM sale WHERE person = p.id AND amount < 950) LIMIT 30;
SELECT year FROM person WHERE town = 1 INTERSECT SELECT year FROM person WHERE town IN (2, 3) EXCEPT VALUES (1980);
SELECT year, rank() OVER w, ntile(7) OVER w, lag(name, 2) OVER w, cume_dist() OVER w,
    sum(id) FILTER (WHERE id & 1) OVER (w RANGE BETWEEN 3 PRECEDING AND 1 FOLLOWING EXCLUDE TIES)
    FROM person WHERE town = 9 WINDOW w AS (ORDER BY year);
SELECT typeof(note), count(*), total(length(note)) FROM sale GROUP BY 1;
SELECT hex(sha3(group_concat(quote(note)))) FROM (SELECT note FROM sale ORDER BY note DESC, amount, person);

-- Changes, and undoing them
SAVEPOINT trial;
DELETE FROM town WHERE id % 3 = 0;
UPDATE sale SET amount = amount * 1.5 WHERE item BETWEEN 5 AND 9;
SELECT (SELECT count(*) FROM person), count(*), sum(new - old) FROM audit;
ROLLBACK TO trial;
UPDATE town SET name = upper(name) FROM (SELECT town, count(*) AS n FROM person GROUP BY 1)
    WHERE town = id AND n > 85 RETURNING id, name;
RELEASE trial;
ALTER TABLE person RENAME COLUMN born TO birthday;
ALTER TABLE audit ADD COLUMN remark DEFAULT 'none';
DELETE FROM sale WHERE person % 5 = 0;

-- The edges of numbers, text and dates
SELECT 9223372036854775807 + 1, -9223372036854775808 / -1, 3037000500 * 3037000500, -7 % 3, 1 << 63, -9 >> 70, 1 / 0;
SELECT 1e308 * 10, 4.9e-324, 0.1 + 0.2, CAST(1e19 AS INTEGER), CAST('0x1F' AS INTEGER), 9007199254740993 > 9007199254740992.0;
SELECT printf('%!.20g|%e|%,d|%-8.3f|%#o|%q', 1 / 3.0, v * 1e90, v, -v / 7e5, v, 'it''s'), round(v / 1e4, n % 5) FROM dice LIMIT 25;
SELECT sqrt(v), ln(v), sin(n), pow(n, 2.5), atan2(n, -3), ceil(n / -3.0), mod(v, 7.5) FROM dice LIMIT 25;
SELECT name, length(name), unicode(substr(name, -1)), instr(name, 'β'), replace(name, '3', '<>'), trim(name, 'A3')
    FROM person WHERE name LIKE 'a_β%' OR name GLOB '[X-Z]é*31' OR name REGEXP '^Q..(33)+$' ORDER BY 1 LIMIT 60;
SELECT julianday(birthday), strftime('%j %W %w %s', birthday), datetime(birthday, 'start of month', '+100.5 hours', 'weekday 2')
    FROM person LIMIT 25;
SELECT decimal_mul('123456789012345678901234567890.5', '-987654321.125'), ieee754(0.1);

-- JSON, full-text search and R-trees
SELECT fullkey, type, atom FROM json_tree(json_patch(
    (SELECT json_group_object(name, json_array(x, y, NULL)) FROM town WHERE id < 6), '{"a":{"b":[1e2,"\u00e9\n"]}}'));
CREATE VIRTUAL TABLE page USING fts5(body, tokenize = 'porter unicode61');
INSERT INTO page SELECT group_concat('word' || (v % 400) || iif(v & 64, ' running', ' relational'), ' ') FROM dice GROUP BY n % 4000;
SELECT rowid, rank, snippet(page, 0, '[', ']', '...', 6) FROM page('NEAR(word7 word11, 9) AND run NOT word39*') ORDER BY rank, 1 LIMIT 20;
CREATE VIRTUAL TABLE box USING rtree(id, x0, x1, y0, y1);
INSERT INTO box SELECT n, v % 999, v % 999 + n % 7 / 3.0, v / 999 % 999, v / 999 % 999 + 2.1 FROM dice LIMIT 20000;
SELECT count(*), sum(x1 - x0), rtreecheck('box') FROM box WHERE x0 > 100 AND x1 < 300 AND y1 < 500;

-- The Mandelbrot set
WITH RECURSIVE point(x, y, a, b, n) AS (
    SELECT i.value / 30.0, j.value / 12.0, 0, 0, 0 FROM generate_series(-60, 15) i, generate_series(-12, 12) j
    UNION ALL SELECT x, y, a * a - b * b + x, 2 * a * b + y, n + 1 FROM point WHERE a * a + b * b < 4 AND n < 60)
SELECT group_concat(substr(' .+*#', 1 + min(n / 6, 4), 1), '') FROM (SELECT y, max(n) AS n FROM point GROUP BY y, x) GROUP BY y;

-- The shell's formats, and the file
.mode box
SELECT * FROM person LIMIT 3;
.mode json
SELECT * FROM town LIMIT 3;
.mode csv
.dump town
.schema
PRAGMA journal_mode = WAL;
UPDATE person SET name = name || id WHERE id % 2;
PRAGMA journal_mode = DELETE;
VACUUM;
PRAGMA integrity_check;
.sha3sum
