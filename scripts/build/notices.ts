import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const NOTICES_FILE = "THIRD-PARTY-NOTICES.md";

export function thirdPartyNotices(): string {
  const fontLicence = readFileSync(createRequire(import.meta.url).resolve("@fontsource/jost/LICENSE"), "utf8");
  return `# Third-party notices

## Icons

The figures in \`icons/\` are by Lorc, Delapouite and the other artists of [game-icons.net](https://game-icons.net), who are
listed at <https://github.com/game-icons/icons/blob/master/license.txt>. Each file keeps its name there, and the site
names the artist of each. They are used under [CC BY 3.0](https://creativecommons.org/licenses/by/3.0/), and have been
recoloured, scaled and framed.

## Jost

The typeface in \`fonts/\` is Jost, used under the SIL Open Font License.

\`\`\`text
${fontLicence.trim()}
\`\`\`
`;
}
