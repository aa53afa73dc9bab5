<?php

declare(strict_types=1);

namespace Site;

/** The configuration and the data of a DokuWiki that has one page, and contacts no other machine. */
final class Wiki
{
    public const HEADING = 'Notes on the orchard';

    private const FOLDERS = ['attic', 'cache', 'index', 'locks', 'log', 'media', 'media_attic', 'media_meta', 'meta',
        'pages', 'tmp'];
    private const WRITTEN_AT = 1700000000;
    private const SECTION = <<<'WIKI'
        ===== Row %1$d =====

        Row %1$d has **apples**, //pears// and a [[plums|few plums]].((Counted in autumn.))

          * Prune in winter
          * Thin in ''June''

        ^ Tree ^ Crates ^
        | Apple | %1$d |

        WIKI;

    public static function create(string $site): void
    {
        mkdir("$site/conf");
        foreach (glob(Site::part('conf/*')) ?: [] as $file) {
            copy($file, "$site/conf/" . basename($file));
        }
        $settings = ['savedir' => "$site/data", 'updatecheck' => 0, 'dnslookups' => 0, 'useacl' => 0];
        file_put_contents("$site/conf/local.php", '<?php $conf = ' . var_export($settings, true) . ' + $conf;');

        foreach (self::FOLDERS as $name) {
            mkdir("$site/data/$name", 0777, true);
        }
        $sections = array_map(static fn (int $row): string => sprintf(self::SECTION, $row), range(1, 12));
        $page = "$site/data/pages/start.txt";
        file_put_contents($page, implode("\n", ['====== ' . self::HEADING . ' ======', ...$sections]));

        // DokuWiki renders a page afresh until its cache is a second newer than all of these.
        foreach ([$page, ...glob("$site/conf/*") ?: []] as $file) {
            touch($file, self::WRITTEN_AT);
        }
    }
}
