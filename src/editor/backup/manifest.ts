/** The first file in a backup. */
export const MANIFEST = 'thaler-backup.json';

/** A backup of a higher format is refused. */
export const BACKUP_FORMAT = 1;
