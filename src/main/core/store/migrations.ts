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
   CREATE INDEX sessionsByAgent ON sessions (agent);
   CREATE INDEX oddSessions ON sessions (path) WHERE (problem IS NOT NULL OR badLines > 0 OR ending = 'empty');

   CREATE TABLE events (
     position INTEGER PRIMARY KEY,
     searchable INTEGER NOT NULL,
     kind TEXT NOT NULL,
     text TEXT NOT NULL,
     rest TEXT NOT NULL
   ) STRICT;

   CREATE TABLE eventPacks (position INTEGER PRIMARY KEY, pack BLOB NOT NULL) STRICT;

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

   CREATE TABLE tooLarge (session TEXT PRIMARY KEY, bytes INTEGER NOT NULL, at INTEGER NOT NULL) STRICT;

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

   CREATE TABLE modelState (only INTEGER PRIMARY KEY CHECK (only = 1), value TEXT NOT NULL) STRICT;

   CREATE TABLE modelCalls (
     id INTEGER PRIMARY KEY,
     at INTEGER NOT NULL,
     model TEXT NOT NULL,
     inputTokens INTEGER NOT NULL,
     outputTokens INTEGER NOT NULL,
     usd REAL,
     priced INTEGER NOT NULL
   ) STRICT;
   CREATE INDEX modelCallsByTime ON modelCalls (at);

   CREATE TABLE modelJobs (
     key TEXT PRIMARY KEY,
     kind TEXT NOT NULL,
     session TEXT NOT NULL,
     first TEXT NOT NULL,
     last TEXT NOT NULL,
     state TEXT NOT NULL DEFAULT 'waiting',
     askedAt INTEGER,
     at INTEGER NOT NULL,
     notBefore INTEGER NOT NULL DEFAULT 0,
     attempts INTEGER NOT NULL DEFAULT 0,
     pid INTEGER,
     reason TEXT,
     result TEXT
   ) STRICT;
   CREATE INDEX modelJobsByState ON modelJobs (state);
   CREATE INDEX modelJobsBySession ON modelJobs (session);
   CREATE INDEX modelJobsByFirst ON modelJobs (first);

   CREATE TABLE modelTurns (
     turn TEXT PRIMARY KEY,
     job TEXT NOT NULL REFERENCES modelJobs ON DELETE CASCADE
   ) STRICT, WITHOUT ROWID;

   CREATE TABLE modelQuestions (id TEXT PRIMARY KEY, title TEXT, settledBy TEXT) STRICT, WITHOUT ROWID;

   CREATE TABLE modelNotes (
     key TEXT NOT NULL,
     kind TEXT NOT NULL,
     text TEXT NOT NULL,
     quote TEXT NOT NULL,
     PRIMARY KEY (key, kind, quote)
   ) STRICT;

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

   CREATE TABLE outbox (
     session TEXT NOT NULL,
     item TEXT NOT NULL,
     isAnswer INTEGER NOT NULL,
     kind TEXT NOT NULL,
     quote TEXT NOT NULL,
     context TEXT,
     answer TEXT,
     createdAt INTEGER NOT NULL,
     deliveredAt INTEGER,
     PRIMARY KEY (item, session, isAnswer)
   ) STRICT;
   CREATE INDEX waitingInOutbox ON outbox (createdAt) WHERE deliveredAt IS NULL;

   CREATE TABLE handoffDrafts (
     session TEXT NOT NULL,
     format TEXT NOT NULL,
     draft TEXT NOT NULL,
     PRIMARY KEY (session, format)
   ) STRICT;

   CREATE TABLE excludedFolders (folder TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

   CREATE TABLE leftOut (session TEXT PRIMARY KEY, reason TEXT NOT NULL) STRICT, WITHOUT ROWID;

   CREATE TABLE forgottenProjects (hash TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;

   CREATE TABLE erasures (id INTEGER PRIMARY KEY) STRICT;

   CREATE TABLE notified (id TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;`,
];
