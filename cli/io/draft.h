/* Replacing files safely. New contents go to a hidden draft beside each file, and the drafts take
 * their files' places together, once all are whole. The list of drafts belongs to the process,
 * because any thread or a signal may be what ends it. A call that fails sets errno. */
#ifndef NINEFOLD_CLI_IO_DRAFT_H
#define NINEFOLD_CLI_IO_DRAFT_H

/* Names the file of -o, or NULL, so that discard_drafts() can tell the user what became of it. */
void drafts_are_for(const char *path);

/* Returns a file to write in place of `path`, or -1. A device or a pipe has nothing to lose, and
 * is opened itself. */
int open_draft(const char *path);

/* Creates a file that is its own draft, so that it can be read while it grows. If it is discarded,
 * it is deleted only if it is empty. */
int open_new_file(const char *path);

/* Has commit_drafts() delete a file. */
void delete_on_commit(const char *path);

/* Puts every draft, which must be closed, in its place, or ends the program. The files keep their
 * owners, permissions and links. An interrupt waits until this is done. */
void commit_drafts(void);

/* Deletes the drafts, and says so. The process must be about to end, since any later attempt to
 * open or commit a draft waits for that. */
void discard_drafts(void);

#endif
