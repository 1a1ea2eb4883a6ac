/** Append only: a store at version N has had the first N scripts. docs/storage.md describes the tables. */

export const INDEX_MIGRATIONS = [
  `CREATE TABLE sessions (
     ref INTEGER PRIMARY KEY,
     id TEXT NOT NULL UNIQUE,
     agent TEXT NOT NULL,
     path TEXT NOT NULL,
     size INTEGER NOT NULL,
     modifiedAt REAL NOT NULL,
     revision INTEGER NOT NULL,
     readerVersion INTEGER NOT NULL,
     finderVersion INTEGER NOT NULL,
     problem TEXT,
     badLines INTEGER NOT NULL,
     project TEXT NOT NULL,
     folder TEXT NOT NULL,
     branch TEXT,
     title TEXT NOT NULL,
     scripted INTEGER NOT NULL,
     continues TEXT,
     startedAt INTEGER NOT NULL,
     lastActiveAt INTEGER NOT NULL,
     prompts INTEGER NOT NULL,
     ending TEXT NOT NULL,
     lastPromptLine INTEGER NOT NULL,
     fingerprint TEXT NOT NULL,
     bookmark TEXT NOT NULL,
     recap TEXT NOT NULL
   ) STRICT;
   CREATE INDEX sessionsByActivity ON sessions (lastActiveAt);
   CREATE INDEX continuingSessions ON sessions (continues) WHERE continues IS NOT NULL;
   CREATE INDEX sessionsByProject ON sessions (project, lastActiveAt);

   CREATE TABLE events (
     position INTEGER PRIMARY KEY,
     searchable INTEGER NOT NULL,
     kind TEXT NOT NULL,
     text TEXT NOT NULL,
     rest TEXT NOT NULL
   ) STRICT;

   CREATE VIRTUAL TABLE search USING fts5(tokens, content = '', detail = none, columnsize = 0, tokenize = ascii);
   INSERT INTO search (search, rank) VALUES ('secure-delete', 1), ('automerge', 16), ('crisismerge', 32);

   CREATE TABLE items (
     session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
     id TEXT NOT NULL,
     key TEXT NOT NULL,
     open INTEGER NOT NULL,
     item TEXT NOT NULL,
     UNIQUE (session, id)
   ) STRICT;
   CREATE INDEX itemsById ON items (id, open);
   CREATE INDEX itemsByKey ON items (key);
   CREATE INDEX openItems ON items (session) WHERE open;

   CREATE TABLE work (
     session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
     unsettled INTEGER NOT NULL,
     work TEXT NOT NULL
   ) STRICT;
   CREATE INDEX unsettledWork ON work (session) WHERE unsettled;

   CREATE TABLE settled (id TEXT PRIMARY KEY, byWhom TEXT NOT NULL, line INTEGER NOT NULL, why TEXT NOT NULL) STRICT;
   CREATE INDEX settledByWhom ON settled (byWhom);

   CREATE TABLE compactions (
     session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
     line INTEGER NOT NULL,
     at INTEGER NOT NULL,
     trigger TEXT,
     missing TEXT NOT NULL,
     clauses INTEGER NOT NULL,
     PRIMARY KEY (session, line)
   ) STRICT, WITHOUT ROWID;

   CREATE TABLE digests (session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE, digest TEXT NOT NULL) STRICT;

   CREATE TABLE lease (only INTEGER PRIMARY KEY CHECK (only = 1), pid INTEGER NOT NULL, expiresAt INTEGER NOT NULL) STRICT;`,
];

export const STATE_MIGRATIONS = [
  `CREATE TABLE decisions (
     id TEXT PRIMARY KEY,
     key TEXT NOT NULL,
     status TEXT NOT NULL,
     priority INTEGER,
     decidedAt INTEGER NOT NULL,
     item TEXT NOT NULL,
     title TEXT,
     doneMeans TEXT,
     agentWord TEXT
   ) STRICT;
   CREATE INDEX decisionsByKey ON decisions (key);

   CREATE TABLE captured (
     id TEXT PRIMARY KEY,
     session TEXT NOT NULL,
     key TEXT NOT NULL,
     item TEXT NOT NULL,
     rest TEXT NOT NULL
   ) STRICT;
   CREATE INDEX capturedByKey ON captured (key);
   CREATE INDEX capturedBySession ON captured (session);

   CREATE TABLE modelReads (session TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;

   CREATE TABLE records (session TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;

   CREATE TABLE taskLinks (
     item TEXT NOT NULL,
     root TEXT NOT NULL,
     path TEXT NOT NULL,
     statusBefore TEXT,
     PRIMARY KEY (item, root)
   ) STRICT;

   CREATE TABLE pins (
     id TEXT PRIMARY KEY,
     project TEXT NOT NULL,
     session TEXT NOT NULL,
     line INTEGER NOT NULL,
     quote TEXT NOT NULL,
     title TEXT NOT NULL,
     pinnedAt INTEGER NOT NULL,
     UNIQUE (project, quote)
   ) STRICT;

   CREATE TABLE handoffFiles (path TEXT PRIMARY KEY, session TEXT NOT NULL, fileHash TEXT, blockHash TEXT) STRICT;

   CREATE TABLE notified (id TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;`,
];
