/** Cyrillic and Greek, much as passports spell them. Other scripts need a dictionary, or leave their vowels out. */
const TABLE = `
  а:a б:b в:v г:g д:d е:e ё:e ж:zh з:z и:i й:y к:k л:l м:m н:n о:o п:p р:r с:s т:t у:u ф:f х:kh ц:ts ч:ch ш:sh
  щ:shch ъ: ы:y ь: э:e ю:yu я:ya є:ye і:i ї:yi ґ:g ў:u ђ:dj ј:j љ:lj њ:nj ћ:c џ:dz ѕ:dz ә:a ғ:g қ:q ң:n ө:o ұ:u ү:u һ:h
  α:a β:v γ:g δ:d ε:e ζ:z η:i θ:th ι:i κ:k λ:l μ:m ν:n ξ:x ο:o π:p ρ:r σ:s ς:s τ:t υ:y φ:f χ:ch ψ:ps ω:o`;

const SPELLINGS = new Map(
  TABLE.trim()
    .split(/\s+/)
    .map((pair) => [pair.charAt(0), pair.slice(2)]),
);

/** The text in lower case, with its Cyrillic and Greek letters written in Latin ones. */
export function romanize(text: string): string {
  return text
    .normalize('NFC')
    .toLowerCase()
    .replace(/ο[υύ]/g, 'ou')
    .replace(/./gu, (letter) => SPELLINGS.get(letter) ?? SPELLINGS.get(letter.normalize('NFD').charAt(0)) ?? letter);
}
