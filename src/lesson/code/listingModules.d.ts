declare module '*?listing' {
  const listing: import('./listing').Listing;
  export default listing;
}
