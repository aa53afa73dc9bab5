{{-- The reviews were not loaded with the products, so each row runs a query. --}}
<tr>
    <td><a href="{{ route('products.show', $product) }}">{{ $product->name }}</a></td>
    <td>€{{ $product->price }}</td>
    <td>{{ $product->reviews->count() }} reviews</td>
</tr>
