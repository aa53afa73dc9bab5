@props(['title'])
<!doctype html>
<html lang="{{ app()->getLocale() }}">
<head>
    <meta charset="utf-8">
    <title>{{ $title }} | {{ config('app.name') }}</title>
</head>
<body>
    <header><a href="{{ route('products.index') }}">{{ config('app.name') }}</a></header>
    <nav>{{ $navigation }}</nav>
    <main>
        <h1>{{ $title }}</h1>
        {{ $slot }}
    </main>
</body>
</html>
