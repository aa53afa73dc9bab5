@props(['product'])
<article {{ $attributes->class(['card', 'sold-out' => !$product->in_stock]) }}>
    <h2><a href="{{ route('products.show', $product) }}">{{ $product->name }}</a></h2>
    <p>{{ Str::limit($product->description, 80) }}</p>
    <p>{{ $product->category->name }}, {{ $product->details['grams'] }} g, €{{ $product->price }}</p>
    <p>{{ round($product->reviews_avg_stars, 1) }} stars in {{ $product->reviews_count }} reviews</p>
    <ul>
        @foreach ($product->tags as $tag)
            <li>{{ $tag->name }}</li>
        @endforeach
    </ul>
    <time>{{ $product->created_at->toFormattedDateString() }}</time>
</article>
