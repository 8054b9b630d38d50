package io.rawfiles.parquet;

import io.rawfiles.files.FileOpener;
import io.rawfiles.files.Store;
import io.rawfiles.model.Column;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.read.FileReader;
import io.rawfiles.read.Outcome;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.FileValues;
import io.rawfiles.survey.Selected;
import io.rawfiles.survey.Shape;
import io.rawfiles.value.RowBatch;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.util.HadoopInputFile;

/** A Parquet file that has been written, by its name in its folder. */
public record ParquetFile(String name, long size, long rows) implements Serializable {
  private static final String CODEC = "spark.sql.parquet.compression.codec";
  private static final String DICTIONARY_BYTES = "parquet.dictionary.page.size";
  private static final String ZSTD_LEVEL = "parquet.compression.codec.zstd.level";

  /**
   * Hashing values for large dictionaries is the writer's largest cost. Zstandard makes up for it.
   */
  public static final Map<String, String> SETTINGS =
      Map.of(DICTIONARY_BYTES, "16384", CODEC, "zstd");

  /** A task holds one row group in memory. */
  private static final long ROW_GROUP_BYTES = 64 << 20;

  /** What is read into a file, and who hears of each part that has been read. */
  public record Content(
      List<FilePart> parts,
      Shape shape,
      ReadOptions options,
      BiConsumer<FilePart, List<Outcome>> listener) {}

  /** Reads the parts, in order, into one new file. */
  public static ParquetFile write(Content content, FileOpener opener, Path path)
      throws IOException {
    Shape shape = content.shape();
    Selected selected =
        new Selected(shape, content.options(), shape.columns().stream().map(Column::name).toList());
    RowBatch rows =
        selected
            .plan()
            .newBatch(content.parts().stream().mapToLong(part -> part.file().size()).sum());
    FileValues fileValues = selected.newFileValues();
    BatchWriteSupport support =
        new BatchWriteSupport(shape, content.options().sourceColumn(), selected, rows, fileValues);
    FileSystem store = Store.fileSystem(path, opener.hadoop());
    long count = 0;
    try (ParquetWriter<BatchWriteSupport> writer =
        open(support, new StoredOutput(store, path), opener.hadoop())) {
      for (FilePart part : content.parts()) {
        List<Outcome> outcomes = new ArrayList<>();
        part.requireSameVersion(opener);
        try (FileReader reader =
            new FileReader(
                selected.plan(),
                FilePart.input(part.file(), opener),
                part.range(),
                outcomes::add)) {
          while (reader.next(rows, Long.MAX_VALUE)) {
            fileValues.moveTo(part.file(), reader.outcome());
            for (int row = 0; row < rows.rows(); row++) {
              writer.write(support.at(row));
            }
            count += rows.rows();
          }
        }
        part.requireSameVersion(opener);
        content.listener().accept(part, outcomes);
      }
    }
    return new ParquetFile(path.getName(), store.getFileStatus(path).getLen(), count);
  }

  /** Describes a file from its footer. */
  public static ParquetFile of(Path path, Configuration hadoop) throws IOException {
    HadoopInputFile file = HadoopInputFile.fromPath(path, hadoop);
    try (ParquetFileReader reader = ParquetFileReader.open(file)) {
      return new ParquetFile(path.getName(), file.getLength(), reader.getRecordCount());
    }
  }

  private static ParquetWriter<BatchWriteSupport> open(
      BatchWriteSupport support, StoredOutput file, Configuration given) throws IOException {
    Configuration hadoop = new Configuration(given);
    SETTINGS.forEach((key, value) -> hadoop.setIfUnset(key, System.getProperty(key, value)));
    hadoop.setIfUnset(ZSTD_LEVEL, "1");
    String codec = hadoop.get(CODEC).toUpperCase(Locale.ROOT);
    return new Builder(file, support)
        .withConf(hadoop)
        .withCompressionCodec(CompressionCodecName.fromConf(codec.equals("NONE") ? null : codec))
        .withDictionaryPageSize(hadoop.getInt(DICTIONARY_BYTES, 0))
        .withRowGroupSize(ROW_GROUP_BYTES)
        .withValidation(false)
        .build();
  }

  private static final class Builder extends ParquetWriter.Builder<BatchWriteSupport, Builder> {
    private final BatchWriteSupport support;

    Builder(StoredOutput file, BatchWriteSupport support) {
      super(file);
      this.support = support;
    }

    @Override
    protected Builder self() {
      return this;
    }

    @Override
    @SuppressWarnings("deprecation") // Abstract in every release of Parquet so far.
    protected WriteSupport<BatchWriteSupport> getWriteSupport(Configuration hadoop) {
      return support;
    }
  }
}
