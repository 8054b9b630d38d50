package io.rawfiles.model;

/** A worksheet. Chart and macro sheets are not listed, and the index, from 0, skips them. */
public record Sheet(int index, String name, boolean visible) {}
