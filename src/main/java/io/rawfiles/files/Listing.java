package io.rawfiles.files;

import java.io.Serializable;
import java.util.List;

/**
 * What a read's paths hold.
 *
 * @param files ordered by path, each once
 * @param folderKeys the keys of the {@code key=value} folders, outermost first
 * @param unreadFolders subfolders that only {@code recursiveFileLookup} would read, fit for a log
 */
public record Listing(List<ListedFile> files, List<String> folderKeys, List<String> unreadFolders)
    implements Serializable {}
