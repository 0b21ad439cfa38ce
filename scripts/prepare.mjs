// npm runs this before it packs Thaler, which an install from a git URL also does. The package has to hold the build.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;

// npm also runs it after installing the checkout's own packages. `npm start` and `npm test` build for themselves.
const isOwnInstall = !['pack', 'publish'].includes(command) && realpathSync(project) === realpathSync('.');

if (!isOwnInstall) {
  // The settings of `npm install --global` or `npm pack --dry-run` are not meant for the build's own use of npm.
  const isOuter = (name) => /^npm_config_(global|location|prefix|dry_run|json|omit)$/i.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOuter(name)));
  // Standard output is left to `npm pack`, which prints the name of its file there.
  execSync('node scripts/install.mjs && npm run build', { env, stdio: ['ignore', 2, 2] });
}
