<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Cli\Failure;
use Xprof\Cli\Loader;
use Xprof\Cli\Report\CallGraph;
use Xprof\Cli\Report\NoiseData;
use Xprof\Cli\Report\Page;
use Xprof\Cli\Report\Report;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Text;
use Xprof\Profile;

/** The pages of `xprof serve`. */
final class Site
{
    /** @var array<string, Profile> that of the last report, by the address of its call graphs, which all need it */
    private array $recent = [];

    public function __construct(private readonly Directory $directory, private readonly Output $err)
    {
    }

    public function answer(Request $request): Response
    {
        try {
            return match ($request->path) {
                '/' => $this->listing(),
                '/report' => $this->report($request),
                '/graph' => $this->graph($request),
                default => throw new Refusal(404, 'There is no such page. The profiles are listed at /.'),
            };
        } catch (Refusal $refusal) {
            throw $refusal;
        } catch (Failure | \Xprof\Exception $error) {
            throw new Refusal(422, $error->getMessage());
        } catch (\Throwable $error) {
            throw new Refusal(500, "This is a bug in xprof, please report it: {$error->getMessage()}");
        }
    }

    private function listing(): Response
    {
        $entries = $this->directory->entries($this->err);
        $data = ['directory' => Text::clean($this->directory->path), 'entries' => $entries];
        return Response::html(Page::render('listing.js', $data, true));
    }

    private function report(Request $request): Response
    {
        $eachFile = $request->values('base') === [] ? new Tally() : new NoiseData();
        $base = $eachFile instanceof NoiseData ? $this->load($request->values('base'), $eachFile->addBase(...)) : null;
        $profile = $this->load($request->values('file'), $eachFile->add(...));
        $graphUrl = self::graphUrl($request, (string) $profile->meta()['runs']);
        $this->recent = [$graphUrl => $profile];
        return Response::html(Report::served($profile, $base, $graphUrl, $eachFile)->html);
    }

    private function graph(Request $request): Response
    {
        $runs = $request->values('runs')[0] ?? null;
        $profile = $this->recent[self::graphUrl($request, "$runs")] ?? $this->load($request->values('file'));
        if ($runs !== null && $runs !== (string) $profile->meta()['runs']) {
            return Response::json(['problem' => 'Some of these profiles have been removed since; reload the page.']);
        }
        $metric = $request->values('metric')[0] ?? 'wt';
        if (!in_array($metric, $profile->meta()['metrics'], true)) {
            throw new Refusal(400, "This profile has no metric $metric.");
        }
        $around = $request->values('around')[0] ?? null;
        $focus = $around === null ? null : (new Figures($profile))->names()[(int) $around] ?? false;
        $profile = $request->values('own') === [] ? $profile : (new Figures($profile))->ownOnly()->calls;
        return Response::json($focus === false
            ? ['problem' => 'This function did not run in the profile that the graph shows.']
            : (new CallGraph($profile, $metric, $focus))->finish());
    }

    /** The URL has the number of runs, to detect files that have gone since the page was made. */
    private static function graphUrl(Request $request, string $runs): string
    {
        $files = array_map(rawurlencode(...), $request->values('file'));
        return '/graph?file=' . implode('&file=', $files) . "&runs=$runs";
    }

    /**
     * @param list<string> $names
     * @param ?\Closure(string, Profile): void $see
     */
    private function load(array $names, ?\Closure $see = null): Profile
    {
        $files = $this->directory->find($names ?: throw new Refusal(400, 'Choose a profile from the list at /.'));
        $missing = count($names) === 1 ? "There is no profile $names[0]" : 'None of these profiles is there';
        return Loader::sum(Loader::each(Loader::distinct($files), $this->err, $see))
            ?? throw new Refusal(404, "$missing; the list at / has those that have not been removed.");
    }
}
