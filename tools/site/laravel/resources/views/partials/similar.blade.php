{{-- Compares every description with every other one. --}}
<h2>Easily confused</h2>
<ul>
    @foreach ($products as $product)
        @foreach ($products as $other)
            @if ($product->isNot($other) && levenshtein($product->description, $other->description) < 5)
                <li>{{ $product->name }} and {{ $other->name }}</li>
            @endif
        @endforeach
    @endforeach
</ul>
