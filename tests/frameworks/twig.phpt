--TEST--
Twig 2, Twig 3 with echo and Twig 3 with yield give the same frames, and a block or a macro counts for the template that defines it
--SKIPIF--
<?php getenv('XPROF_TEST_PROFILES') or die('skip needs the sample applications of ./dev ci frameworks'); ?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$code = <<<'PHP'
    error_reporting(E_ALL & ~E_DEPRECATED);
    require getenv('TWIG');
    $twig = new Twig\Environment(new Twig\Loader\ArrayLoader([
        'base.twig' => '<p>{% block body %}{{ mark() }}{% endblock %}</p>',
        'page.twig' => '{% extends "base.twig" %}{% block body %}{{ mark() }}{{ parent() }}
            {% for i in 1..3 %}{% include "shop/row.twig" %}{% endfor %}{{ include("shop/row.twig") }}{% endblock %}',
        'shop/row.twig' => '<b>{{ mark() }}</b>',
        'forms.twig' => '{% macro label() %}{{ mark() }}{% endmacro %}
            {% macro input() %}{% import _self as own %}{% set text %}{{ own.label() }}{% endset %}{{ text }}{% endmacro %}',
        'login.twig' => '{% import "forms.twig" as forms %}{{ forms.input() }}{{ forms.input() }}',
        'fields.twig' => '{% block field %}<i>{{ mark() }}</i>{% endblock %}',
    ]), ['use_yield' => (bool) getenv('YIELD')]);
    $twig->addFunction(new Twig\TwigFunction('mark', fn () => leaf()));

    xprof_enable(XPROF_FLAGS_FRAMEWORK | XPROF_FLAGS_STACKS);
    $twig->render('page.twig');
    $twig->render('login.twig');
    $twig->load('fields.twig')->renderBlock('field');
    $profile = xprof_stop();
    $views = $marks = [];
    foreach ($profile->nodes() as $id => ['parent' => $parent, 'name' => $name, 'ct' => $calls]) {
        $views[$id] = ($views[$parent ?? ''] ?? '') . (str_starts_with($name, 'view::') ? "$name " : '');
        $name === 'leaf' && $marks[$views[$id]] = ($marks[$views[$id]] ?? 0) + $calls;
    }
    $renders = array_map(fn ($row) => $row['ct'], array_filter($profile->functions(), fn ($row) => $row['kind'] === 'view'));
    foreach ([$marks, $renders] as $counts) {
        ksort($counts);
        array_walk($counts, fn ($count, $name) => print trim($name) . " $count\n");
    }
    PHP;
$settings = ['extension=ctype', 'extension=mbstring'];
[$newest, $older] = [strtok(getenv('XPROF_TEST_TWIGS'), ':'), explode(':', strtok(''))];
echo $expected = php($settings, $code, ['TWIG' => $newest, 'YIELD' => '1']);
foreach ([$newest, ...$older] as $twig) {
    $found = php([...$settings, 'xprof.hook=' . ($twig === $newest ? 'observer' : 'proxy')], $code, ['TWIG' => $twig, 'YIELD' => '0']);
    echo $found === $expected ? "the same\n" : "$twig:\n$found";
}
?>
--EXPECT--
view::fields.twig 1
view::login.twig view::forms.twig view::forms.twig 2
view::page.twig view::base.twig view::page.twig 1
view::page.twig view::base.twig view::page.twig view::base.twig 1
view::page.twig view::base.twig view::page.twig view::shop/row.twig 4
view::base.twig 1
view::fields.twig 1
view::forms.twig 2
view::login.twig 1
view::page.twig 1
view::shop/row.twig 4
the same
the same
the same
