<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Failure;
use Xprof\Cli\Loader;
use Xprof\Cli\Report\CallGraph;
use Xprof\Cli\Report\Page;
use Xprof\Cli\Report\Report;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Text;
use Xprof\Profile;

/** The pages of `xprof serve`. */
final class Site
{
    /** @var array<string, Profile> the last one loaded, by its files' versions: a page's call graphs all need it */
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
        $base = $request->values('base') === [] ? null : $this->load($request->values('base'));
        $files = $request->values('file');
        $graphUrl = '/graph?file=' . implode('&file=', array_map(rawurlencode(...), $files));
        return Response::html(Report::served($this->load($files), $base, $graphUrl)->html);
    }

    private function graph(Request $request): Response
    {
        $profile = $this->load($request->values('file'));
        $metric = $request->values('metric')[0] ?? 'wt';
        if (!in_array($metric, $profile->meta()['metrics'], true)) {
            throw new Refusal(400, "This profile has no metric $metric.");
        }
        $around = $request->values('around')[0] ?? null;
        $focus = $around === null ? null : (new Figures($profile))->names()[(int) $around] ?? false;
        return Response::json($focus === false
            ? ['problem' => 'This function did not run in the profile that the graph shows.']
            : (new CallGraph($profile, $metric, $focus))->finish());
    }

    /** @param list<string> $names */
    private function load(array $names): Profile
    {
        $files = $this->directory->find($names ?: throw new Refusal(400, 'Choose a profile from the list at /.'));
        $key = implode("\0", array_map(Directory::version(...), $files));
        $this->recent = [$key => $this->recent[$key] ?? Loader::load($files, $this->err)];
        return $this->recent[$key];
    }
}
