/** An error whose cause the user can mend. Its message is shown as it is, without a stack. */
export class UserError extends Error {}

const REASONS: Record<string, string | undefined> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ELOOP: 'its links form a loop',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than is allowed',
  EBUSY: 'another program is using it',
};

export const codeOf = (error: unknown): string => (error as { code?: string } | undefined)?.code ?? '';

/** Why something failed, as a clause. */
export const reasonOf = (error: unknown): string =>
  REASONS[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
