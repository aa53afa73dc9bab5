<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Builds;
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
        [$base, $profile] = $this->sides($files, $bases, $eachFile);
        $fingerprint = self::fingerprint($profile);
        $this->recent = [$fingerprint => $profile];
        $graphUrl = '/graph?' . self::query($files, $bases) . "&of=$fingerprint";
        $swapUrl = $base === null ? null : '/report?' . self::query($bases, $files);
        $directory = $this->folders->root;
        return Response::html(Report::served($profile, $base, $graphUrl, $swapUrl, $directory, $eachFile)->html);
    }

    public function graph(Request $request): Response
    {
        $wanted = $request->value('of');
        $bases = $request->values('base');
        $profile = $this->recent["$wanted"]
            ?? $this->sides($request->values('file'), $bases, $bases === [] ? null : new NoiseData())[1];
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
     * @param list<string> $files
     * @param list<string> $bases
     */
    private static function query(array $files, array $bases): string
    {
        $pair = static fn (string $parameter) => static fn (string $name) => "$parameter=" . rawurlencode($name);
        return implode('&', [...array_map($pair('file'), $files), ...array_map($pair('base'), $bases)]);
    }

    /**
     * @param list<string> $files
     * @param list<string> $bases
     * @return array{?Profile, Profile} the base first. A function of different builds has one name
     */
    private function sides(array $files, array $bases, Tally|NoiseData|null $eachFile): array
    {
        if ($eachFile instanceof NoiseData) {
            $base = $this->load($bases, $eachFile->addBase(...));
            return $eachFile->withSameNames($base, $this->load($files, $eachFile->add(...)));
        }
        $sum = $this->load($files, $eachFile === null ? null : $eachFile->add(...));
        return [null, $sum->meta()['runs'] > 1 ? Builds::rename($sum, Builds::within($sum)) : $sum];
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
