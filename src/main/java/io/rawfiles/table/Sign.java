package io.rawfiles.table;

import static io.rawfiles.table.Claim.COVER;
import static io.rawfiles.table.Claim.LOWER;
import static io.rawfiles.table.Claim.NAMES;
import static io.rawfiles.table.Claim.NOTE;
import static io.rawfiles.table.Claim.OPENING;
import static io.rawfiles.table.Claim.RECORD;
import static io.rawfiles.table.Claim.SEPARATOR;
import static io.rawfiles.table.Claim.TABLE;
import static io.rawfiles.table.Claim.TITLE;
import static io.rawfiles.table.Claim.TRAILER;
import static io.rawfiles.table.Claim.UPPER;

/**
 * Every piece of evidence about a layout, and its weight for each {@link Claim}. A sign that a
 * record could also show weighs too little to leave a row out alone, so two are needed.
 */
public enum Sign {
  /** What a claim weighs before any sign. */
  PRIOR(
      UPPER.by(-1),
      LOWER.by(-3),
      NOTE.by(-5),
      TRAILER.by(-4),
      OPENING.by(-8),
      TABLE.by(-2.5),
      SEPARATOR.by(-6),
      COVER.by(-1)),

  // The shape of a line.

  /** One cell, in a table of several columns. */
  LONE(UPPER.by(-2)),
  /** That cell stands in the first column, where titles and headings do. */
  LONE_AT_LEFT(UPPER.by(-4), NAMES.by(-2), LOWER.by(-3)),
  SEVERAL_CELLS(TITLE.by(-2)),
  /** Its cells begin to the right of the records' keys. */
  KEYLESS(RECORD.by(-2), TITLE.by(-1)),
  /** It fills the columns that the records fill. */
  FULL(TITLE.by(-4), UPPER.by(-3), NOTE.by(-4), TRAILER.by(-5)),
  /** It has a key and fills less than half of the columns. */
  SPARSE(LOWER.by(-3)),
  /** It has a key, and more cells than the line above it. */
  FULLER(LOWER.by(-3)),
  /** Its cells are spread over the columns, as the names of groups are. */
  SPREAD(UPPER.by(2)),
  /** Its cells run on from the first column and stop short, as keys and values do. */
  RUNS_ON(UPPER.by(-3)),
  /** It has a cell at each end of the table and none between, as the top of a page has. */
  AT_BOTH_ENDS(UPPER.by(-6)),
  /** It names the first column, which the names beneath it leave out. */
  NAMES_THE_KEY(UPPER.by(5)),
  /** It has a cell outside the table's columns. */
  OUTSIDE(UPPER.by(-3), NOTE.by(-4)),
  /** An empty row lies between it and the last record. */
  GAP_ABOVE(NOTE.by(3.5), TRAILER.by(3), OPENING.by(4), SEPARATOR.by(3)),
  GAP_BELOW(TITLE.by(2), UPPER.by(-1), RECORD.by(-2)),
  /** It is bold or shaded, and the records are not. */
  STANDS_OUT(RECORD.by(-2), NOTE.by(2)),
  /** The sheet freezes it. */
  FROZEN(RECORD.by(-1.5)),
  /** Its cell is merged over some of the table's columns. */
  MERGED(UPPER.by(6)),
  /** A filter or one of Excel's own tables begins there. */
  DECLARED(TITLE.by(-8), RECORD.by(-8), OPENING.by(12)),
  /** It names most of the columns that a schema or an earlier file has settled. */
  KNOWN(TITLE.by(-14), RECORD.by(-14)),

  // Its values, beside those of their columns.

  /** The share of numbers and dates that are like their columns'. */
  FIGURES(UPPER.by(-10), NAMES.by(-10), LOWER.by(-14), NOTE.by(-4), OPENING.by(-16)),
  /** It begins with an ID among IDs, or has a date among dates. */
  IDENTIFIED(NAMES.by(-8), NOTE.by(-12)),
  /** A number or date that is neither like its column's nor a name. */
  STRAY_FIGURE(UPPER.by(-4), TRAILER.by(3), NAMES.by(-1)),
  /** Several of them among words, as in the first line of an export. */
  DETAILS(TITLE.by(4), NAMES.by(-3)),
  /** A word among numbers, which an unfinished record may have too. */
  A_NAME(RECORD.by(-2)),
  /** Different words over most of the columns of numbers. */
  SEVERAL_NAMES(TITLE.by(-2), RECORD.by(-2), OPENING.by(1)),
  /** It has a word over each column of numbers, and a gap sets it off from the lines above. */
  NAMES_BELOW_GAP(RECORD.by(-3), LOWER.by(-4)),
  /** Years, dates or column numbers in a row. */
  PERIODS(RECORD.by(-3)),
  UNITS(RECORD.by(-6)),
  /** Words in brackets, which may be units. */
  BRACKETS(RECORD.by(-1.5)),
  /** Each cell begins with one mark, such as #, or all are dashes. */
  TAGS(RECORD.by(-9)),
  /** A usual name for the first column, such as "Country". */
  STUB(RECORD.by(-4)),
  /** A name for the first column, in a row of its own below the other names. */
  NAMED_INDEX(RECORD.by(-7)),
  /** It has no key, and follows several rows that are no records. */
  BELOW_TIERS(RECORD.by(-2)),
  /** A text that its column has elsewhere, or a mark for a missing value. */
  HELD(NAMES.by(-2.5), LOWER.by(-3), NOTE.by(-4), OPENING.by(-4)),
  /** Nothing sets it apart from the records, and names stand above it. */
  RECORD_BELOW_NAMES(NAMES.by(-4), LOWER.by(-6)),
  /** It has a key, and the shape of the three lines above it, as hardly any row of names has. */
  IN_LIST(UPPER.by(-6), LOWER.by(-6)),
  /** Its first value is unlike its column's. */
  UNLIKE(RECORD.by(-3), TRAILER.by(3), NOTE.by(3.5)),
  /** It follows the records at once, as a name may, with neither label, mark nor full stop. */
  UNMARKED(NOTE.by(-2.75)),
  /** Beside its first value it has a short text, in a column of such texts. */
  SECOND_VALUE(NOTE.by(-4)),
  /** It has a word or two where a figure belongs, in lower case or with no key before them. */
  EXCUSE(NOTE.by(-1)),
  /** Its first value is a name among names. */
  LIKE(NOTE.by(-1)),

  // Its words.

  /** Keys with colons, as in "Account: 0042". */
  KEYS(
      TITLE.by(4),
      UPPER.by(-4),
      NAMES.by(-3),
      NOTE.by(3.5),
      OPENING.by(-8),
      TABLE.by(-8),
      COVER.by(4)),
  /** One of several keys without colons, each with its value. */
  PAIR(TITLE.by(4)),
  COMMENT(TITLE.by(5), NAMES.by(-1), RECORD.by(-4), NOTE.by(2)),
  /** A phrase far longer than its column's values. */
  PROSE(NOTE.by(3.5), COVER.by(3)),
  /** A sentence that the separator has cut. */
  CUT_SENTENCE(TITLE.by(2), UPPER.by(-3), NAMES.by(-2)),
  /** A whole sentence, or a long phrase. */
  SENTENCE(NOTE.by(2.5)),
  /** It begins in lower case, above names that do not. */
  REMARK(UPPER.by(-3)),
  /** A name that breaks off, as "Number of" does. */
  UNFINISHED(UPPER.by(4)),
  /** It begins with a word such as "Source". */
  NOTE_WORD(NOTE.by(3.5), OPENING.by(-4)),
  /** That word is a label, as in "Source:", which no value of the column is. */
  NOTE_LABEL(NOTE.by(2)),
  /** The line with that label is longer than any value, lacks fields, or ends a titled report. */
  LABEL_BORNE_OUT(NOTE.by(2)),
  /** It begins with a footnote mark, as no value of the column does. */
  MARK(NOTE.by(5), OPENING.by(-4)),
  /** The table uses that mark. */
  MARK_IN_USE(NOTE.by(3.5)),

  // Its neighbours.

  BELOW_NOTE(NOTE.by(3.5)),
  /** The note above it breaks off in the middle. */
  WRAPPED(NOTE.by(3.5)),
  ABOVE_NOTE(NOTE.by(2)),
  /** The names of a table follow it. */
  ABOVE_NAMES(NOTE.by(4.5)),
  /** It is like a title of the table above. */
  ECHO(NOTE.by(7)),
  BELOW_TITLE(OPENING.by(2)),

  // A whole header.

  /** The share of the filled columns that have no name, and more once that is most of them. */
  UNNAMED(NAMES.by(-6)),
  MOSTLY_UNNAMED(NAMES.by(-6)),
  /** The share of the columns whose name another has too. */
  NAMED_TWICE(NAMES.by(-6)),
  NO_HEADER(NAMES.by(-4)),

  // A trailer.
  /** It begins with a word such as TRL, or has a phrase such as "4 rows". */
  TRAILER_WORD(TRAILER.by(3)),
  /** That word is more than one letter, and so is hardly a record's flag. */
  LONG_TRAILER_WORD(TRAILER.by(2)),
  RIGHT_COUNT(TRAILER.by(3)),

  // Another table.

  /** It has a name for most of the columns of numbers beneath it. */
  NAMES_BENEATH(OPENING.by(4), SEPARATOR.by(4), TABLE.by(2)),
  /** It has words where the table above has numbers. */
  FOREIGN(OPENING.by(1)),
  /** The columns beneath it are of other kinds, or other in number, than those above. */
  OTHER_COLUMNS(OPENING.by(5)),
  /** With no gap above it, it is worded as the header is. */
  LIKE_THE_HEADER(OPENING.by(8)),
  /** It has the header's names, in other columns. */
  REORDERED(OPENING.by(16)),
  /** Beyond an empty column, it has a first column of texts or dates, */
  OWN_KEYS(OPENING.by(2)),
  /** and begins or ends in another row than the table to its left, */
  OWN_ROWS(OPENING.by(3)),
  /** or has the same name for that column. */
  SAME_KEY_NAME(OPENING.by(3)),
  /** Too few rows follow it to be a table. */
  NO_RECORDS(NAMES.by(-4), OPENING.by(-7)),
  /** Records with keys, or one that is wide and has a number. */
  HAS_RECORDS(TABLE.by(2)),
  /** A column of numbers or dates. */
  TYPED_COLUMN(TABLE.by(4), COVER.by(-4)),
  /** Like lines, as many as a list has, and more. */
  LONG(TABLE.by(2), COVER.by(-4)),
  VERY_LONG(TABLE.by(10)),
  /** They are all text and lie directly above the names, as more rows of names would. */
  ADJOINS(TABLE.by(-3)),
  /** Two columns, as keys and their values have. */
  PAIRS(TABLE.by(-1)),
  /** The second holds values of all kinds. */
  MIXED_VALUES(TABLE.by(-4)),
  /** The table beneath the pairs is at least twice as wide. */
  WIDER_BENEATH(TABLE.by(-3)),

  // A sheet.

  /** Its name is one such as "Contents" or "Read me". */
  COVER_NAME(COVER.by(8)),
  /** It lists the other sheets. */
  LISTS_SHEETS(COVER.by(9)),
  /** It has a header of three names or more, or several columns of numbers. */
  WIDE(COVER.by(-4)),
  /** Its lines are set apart from one another, or stand below titles. */
  SCATTERED(COVER.by(2)),

  // A separator, for the table that it would give.

  /** The share of the lines that it splits, */
  SPLITS(SEPARATOR.by(2)),
  /** and of those that it gives the header's number of fields. */
  STEADY(SEPARATOR.by(5)),
  /** The share of the cells that are then numbers or dates. */
  TYPED_CELLS(SEPARATOR.by(2)),
  /** In the header it stands where only a separator would. */
  BARE(SEPARATOR.by(3)),
  /** It stands there only before a space or at the end, below a line that lacks it. */
  PUNCTUATION(SEPARATOR.by(-1.5)),
  IN_FIRST_LINE(SEPARATOR.by(2)),
  /** It may be the comma of a number. */
  IN_NUMBERS(SEPARATOR.by(-6)),
  /** The share of the lines that keep a bare rival inside a value. */
  RIVAL_IN_VALUES(SEPARATOR.by(-3)),
  /** Quotes then open or close in the middle of fields. */
  BROKEN_QUOTES(SEPARATOR.by(-6));

  @SuppressWarnings("ImmutableEnumChecker") // It is filled once, and never handed out.
  private final double[] weights = new double[Claim.values().length];

  Sign(Claim.Weight... given) {
    for (Claim.Weight weight : given) {
      weights[weight.claim().ordinal()] = weight.points();
    }
  }

  public double weight(Claim claim) {
    return weights[claim.ordinal()];
  }
}
