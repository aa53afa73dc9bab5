<?php

// The end of MediaWiki's LocalSettings.php. The wiki contacts no other machine, and runs no jobs.

declare(strict_types=1);

$wgPingback = false;
$wgUseInstantCommons = false;
$wgEnableEmail = false;
$wgEnableDnsBlacklist = false;
$wgJobRunRate = 0;

$wgUsePathInfo = false;
$wgCacheDirectory = __DIR__ . '/cache';
$wgLocalisationCacheConf['manualRecache'] = true;
