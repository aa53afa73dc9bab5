<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Builds;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\LeftOut;
use Xprof\Cli\Loader;
use Xprof\Cli\Report\CallGraph;
use Xprof\Cli\Report\Report;
use Xprof\Cli\Terminal\Output;
use Xprof\Profile;

/** The report of the files that a request names, and the call graphs that it asks for later. */
final class Reports
{
    /** @var array<string, Profile> that of the last report, by its fingerprint: its call graphs all need it */
    private array $recent = [];

    public function __construct(
        private readonly Folders $folders,
        private readonly Index $index,
        private readonly Output $err,
    ) {
    }

    /**
     * @param list<string> $files as for Folders::find()
     * @param Request $request may name `base` files likewise, and the periods of both in `where` and `baseWhere`
     */
    public function page(array $files, Request $request): Response
    {
        [$bases, $where, $baseWhere] = array_map($request->values(...), ['base', 'where', 'baseWhere']);
        $report = $this->report($files, $request);
        $fingerprint = self::fingerprint($report->profile);
        $this->recent = [$fingerprint => $report->profile];
        $graphUrl = '/graph?' . self::query($files, $where, $bases, $baseWhere) . "&of=$fingerprint";
        $swapUrl = $bases === [] ? null : '/report?' . self::query($bases, $baseWhere, $files, $where);
        return Response::html($report->served($graphUrl, $swapUrl, $this->folders->root));
    }

    public function graph(Request $request): Response
    {
        $wanted = $request->value('of');
        $profile = $this->recent["$wanted"] ?? $this->report($request->values('file'), $request)->profile;
        if ($wanted !== null && !isset($this->recent[$wanted]) && $wanted !== self::fingerprint($profile)) {
            return Response::json(['problem' => 'A file of this report was replaced or removed; reload the page.']);
        }
        $metric = $request->value('metric') ?? (new Figures($profile))->wallMetric();
        if (!in_array($metric, $profile->meta()['metrics'], true)) {
            throw new Refusal(400, "This profile has no metric $metric.");
        }
        $around = $request->value('around');
        $focus = $around === null ? null : (new Figures($profile))->names()[(int) $around] ?? false;
        $profile = $request->value('own') === null ? $profile : (new Figures($profile))->ownOnly()->calls;
        return Response::json($focus === false
            ? ['problem' => 'This function did not run in the profile that the graph shows.']
            : (new CallGraph($profile, $metric, $focus))->finish());
    }

    /** A page knows functions by their positions, so its graphs must be of the very profile that it was made from. */
    private static function fingerprint(Profile $profile): string
    {
        return hash('xxh128', serialize([$profile->meta(), $profile->functions()]));
    }

    /**
     * @param list<string> $file
     * @param list<string> $where
     * @param list<string> $base
     * @param list<string> $baseWhere
     */
    private static function query(array $file, array $where, array $base, array $baseWhere): string
    {
        $pairs = [];
        foreach (compact('file', 'base', 'where', 'baseWhere') as $name => $values) {
            array_push($pairs, ...array_map(static fn (string $value) => "$name=" . rawurlencode($value), $values));
        }
        return implode('&', $pairs);
    }

    /** @param list<string> $files */
    private function report(array $files, Request $request): Report
    {
        $bases = $request->values('base');
        $read = fn (\Closure $see) => $this->load($files, $see, $request->values('where'));
        return $bases === []
            ? Report::of(static fn (\Closure $see) => Builds::unify($read($see)))
            : Report::comparing(fn ($see) => $this->load($bases, $see, $request->values('baseWhere')), $read);
    }

    /**
     * @param list<string> $names
     * @param \Closure(string, Profile): void $see
     * @param list<string> $where
     */
    private function load(array $names, \Closure $see, array $where): Profile
    {
        $files = $this->folders->find($names ?: throw new Refusal(400, 'Choose a profile from the list at /.'));
        $missing = count($files) === 1 ? "There is no profile $names[0]" : 'None of these profiles is there';
        $leftOut = new LeftOut(named: count($files) === 1 ? $files : []);
        $loader = new Loader($this->folders->paths, $this->err, $where);
        if (count($files) > 1) {
            [$all] = $this->index->headers();
            $chosen = array_intersect_key(array_column($all, null, 'file'), array_flip($files));
            // As in the terminal, cold starts are left out, and the rest stand for what was pruned.
            $kept = array_column($loader->weigh($all, $leftOut, array_values($chosen)), 'file');
            $files = array_values(array_diff($files, array_diff(array_keys($chosen), $kept)));
        }
        $sum = Loader::sum($loader->each(Loader::distinct($files), $leftOut, $see));
        return $leftOut->noteIn($sum ?? throw ($leftOut->unreadable === []
            ? new Refusal(404, "$missing; the list at / has those that have not been removed.")
            : $leftOut->failure()));
    }
}
