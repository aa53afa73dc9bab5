<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Deploy\Deploy;
use Xprof\Cli\Analysis\Deploy\Side;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Sides;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\View\DeployPage;

/** What `diff` says of a release and the one that it replaced, as viewer/listing/releases.js reads it. */
final class ReleasesData
{
    /**
     * @param ?string $release null for the live one
     * @return array<string, mixed>
     */
    public static function of(?string $release, Folders $folders, Output $err): array
    {
        [$paths, $sides] = [$folders->whole(), new Sides($err)];
        $all = $sides->releases($paths);
        $position = $release === null ? 0 : array_search($release, $all, true);
        if ($position === false || count($all) < 2) {
            throw new Refusal(404, $position === false ? "There is no release $release." : 'It takes two releases.');
        }
        // One that was rolled back to comes before those that followed it.
        $names = ['before' => $all[$position + 1] ?? $all[$position - 1], 'after' => $all[$position]];
        $read = array_map(static fn (string $name) => $sides->read($paths, ["release=$name"]), $names);
        \Fiber::suspend('Comparing');
        $deploy = new Deploy($read['before'], $read['after']);
        $findingsOf = static fn (Side $side, string $state) => array_map(
            static fn (Finding $finding) => Entry::finding($finding->withoutWorst(), $side->sum?->meta()['root'])
                + ['worst' => $folders->id($finding->occurrence['worst'] ?? '')]
                + ['routes' => $finding->routes, 'remedy' => $finding->remedy],
            $deploy->findings[$state],
        );
        $filesOf = static fn (Side $side) => $folders->selection(array_column($side->tally->runs, 'file'));
        return [
            'names' => $names,
            'routes' => DeployPage::json($deploy, null)['routes'],
            'findings' => ['new' => $findingsOf($deploy->after, 'new'), 'gone' => $findingsOf($deploy->before, 'gone')],
            'files' => $deploy->diff === null ? null : array_map($filesOf, $read),
            'notes' => $deploy->notes(),
        ];
    }
}
