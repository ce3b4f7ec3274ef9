/**
 * Text that the JSON of boards often contains, for compressing the studio's links. Every link
 * depends on it, so it must never change. A kind that it lacks merely gets longer links.
 */
export const LINK_DICTIONARY = [
  '"colours":{"A":"#","B":"#","C":"#","D":"#","E":"#","F":"#","G":"#","H":"#","I":"#',
  '[{"kind":"colouring","nodes":,"edges":[[0,1],"diagonal":true},null,[null,null,0,0,null,1,',
  '[{"kind":"patches","rows":7,"columns":7,"clues":[{"cell":[0,0],"shape":"square"},{"cell":[1,1],"area":2},{"cell":[2,2],"shape":"tall"},{"cell":[3,3],"area":4,"shape":"wide"}]},"expert"]',
  '[{"kind":"zip","size":6,"numbers":[[0,0]],"walls":[]}[{"kind":"stars","size":10,"stars":2,"regions":["',
  '[{"kind":"skyscrapers","size":5,"top":[0,0,0],"bottom":[0,0],"left":[0,0],"right":[0,0],"grid":[[0,0,0,0,0],[0,0,0,0,0]]},"hard"]',
  '[{"kind":"binary","size":6,"grid":["......","......"],"uniqueLines":true,"uniqueLines":false,"equal":[[[0,0]]],"opposite":[[[0,0],[0,0]]]},"medium"]',
  '[{"kind":"sudoku","size":9,"grid":"...[{"kind":"queens","size":8,"regions":["AAA"]},"easy"]',
].join("");
