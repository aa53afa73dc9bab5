<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Cli\LeftOut;
use Xprof\Cli\Loader;
use Xprof\Cli\Report\CallGraph;
use Xprof\Cli\Report\NoiseData;
use Xprof\Cli\Report\Report;
use Xprof\Cli\Terminal\Output;
use Xprof\Profile;

/** The report of the files that a request names, and the call graphs that it asks for later. */
final class Reports
{
    /** @var array<string, Profile> that of the last report, by its fingerprint: its call graphs all need it */
    private array $recent = [];

    public function __construct(private readonly Folders $folders, private readonly Output $err)
    {
    }

    /**
     * @param list<string> $files as for Folders::find()
     * @param list<string> $bases likewise
     */
    public function page(array $files, array $bases = []): Response
    {
        $eachFile = $bases === [] ? new Tally(readAgain: Loader::again(...)) : new NoiseData();
        $base = $eachFile instanceof NoiseData ? $this->load($bases, $eachFile->addBase(...)) : null;
        $profile = $this->load($files, $eachFile->add(...));
        $fingerprint = self::fingerprint($profile);
        $this->recent = [$fingerprint => $profile];
        $graphUrl = '/graph?' . self::query('file', $files) . "&of=$fingerprint";
        $swapUrl = $base === null ? null : '/report?' . self::query('file', $bases) . '&' . self::query('base', $files);
        $directory = $this->folders->root;
        return Response::html(Report::served($profile, $base, $graphUrl, $swapUrl, $directory, $eachFile)->html);
    }

    public function graph(Request $request): Response
    {
        $wanted = $request->value('of');
        $profile = $this->recent["$wanted"] ?? $this->load($request->values('file'));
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

    /** @param list<string> $names */
    private static function query(string $parameter, array $names): string
    {
        return implode('&', array_map(static fn (string $name) => "$parameter=" . rawurlencode($name), $names));
    }

    /**
     * @param list<string> $names
     * @param ?\Closure(string, Profile): void $see
     */
    private function load(array $names, ?\Closure $see = null): Profile
    {
        $files = $this->folders->find($names ?: throw new Refusal(400, 'Choose a profile from the list at /.'));
        $missing = count($files) === 1 ? "There is no profile $names[0]" : 'None of these profiles is there';
        $leftOut = new LeftOut(named: count($files) === 1 ? $files : []);
        $sum = Loader::sum(Loader::each(Loader::distinct($files), $this->err, $leftOut, $see));
        return $leftOut->noteIn($sum ?? throw ($leftOut->unreadable === []
            ? new Refusal(404, "$missing; the list at / has those that have not been removed.")
            : $leftOut->failure()));
    }
}
